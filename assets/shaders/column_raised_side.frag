// The sides of a column that stands well above the floor.
uniform sampler2D columns;

void main() {
    vec2 d = p - centre;
    float top = state.x, z = half_height(d.x) - d.y, body = inside(d - vec2(0., min(max(d.y, -top), 0.)));
    vec3 c = textureLod(columns, on_sheet(variant, 1., vec2(d.x, clamp(top - z, -.1, 2.) - 1.)), 0.).rgb;
    c = mix(INK, c * mix(.574, 1., smoothstep(0., .6, z)), edge(body - .025));
    frag = vec4(lit(c), 1.) * edge(body + .01) * edge(top + .05 - z) * in_view(d, z);
}
