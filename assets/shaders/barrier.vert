in vec2 in_corner;
in vec4 in_ends;
in float in_strength;
out vec2 q;  // tiles across and along
flat out vec2 form;

void main() {
    vec2 span = in_ends.zw - in_ends.xy, along = direction(span);
    form = vec2(length(span), in_strength);
    q = vec2((in_corner.x * 2. - 1.) * .8, in_corner.y * form.x);
    gl_Position = project(in_ends.xy + along * q.y + vec2(-along.y, along.x) * q.x);
#if PERSPECTIVE
    // It stands up as a curtain.
    vec2 foot = in_ends.xy + along * q.y + vec2(-along.y, along.x) * q.x * (1. - rise);
    gl_Position = camera * vec4(foot, (q.x * 2.2 + .95) * rise, 1.);
#endif
}
