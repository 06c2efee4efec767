// The top of a column that stands well above the floor. A style of 1 marks a gate, with a seal.
uniform sampler2D columns;

void main() {
    vec2 d = p - centre + vec2(0., state.x);
    vec3 c = mix(textureLod(columns, on_sheet(variant, 0., d), 0.).rgb, GOLD * 1.1, state.z * seal(d) * .9);
    frag = vec4(lit(c), 1.) * edge(inside(d) + .01) * in_view(p - centre, state.x);
}
