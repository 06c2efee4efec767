// The shadow that a raised column casts, and the dark floor round its foot.
void main() {
    vec2 d = p - centre;
    float shadow = max(shadow_of(d, state.x) * .46, smoothstep(-.3, 0., inside(d)) * .35 * clamp(state.x * 2., 0., 1.));
    frag = vec4(INK, 1.) * shadow * in_view(d, 0.);
}
