// The top of a column that is near the level of the floor or below it. A style of 1 marks a gate, with a seal.
void main() {
    float top = state.x, raised = clamp(top * 5., 0., 1.);
    vec2 d = p - centre + vec2(0., top);
    vec3 c = column_top(d, centre, raised, -2. * raised);  // bare of moss, so that cover stands out
    c = mix(c, GOLD * 1.1, max(cover_line(d), state.z * seal(d)) * raised * .9);
    c = mix(c, shallows, falloff(0., .25, top - SEA) * .7);
    frag = vec4(lit(c), 1.) * edge(inside(d) + .01) * smoothstep(0., .13, top - SEA) * in_view(p - centre, top);
}
