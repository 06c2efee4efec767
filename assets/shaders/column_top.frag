// The top of a column that is raised, on its way down, or is a bridge. A style of 1 marks a gate, with a seal.
void main() {
    float top = state.x, raised = clamp(top * 5., 0., 1.);
    vec2 d = p - centre + vec2(0., top);
    vec3 c = column_top(d, centre, raised, -2. * raised);  // bare of moss, so that cover stands out
    // A gold line sets a column that will come down again apart from a wall.
    float lines = edge(.022 - abs(inside(d) - .2));
    lines = max(lines, state.z * edge(.04 - min(abs(length(d) - .42), abs(length(d) - .12))));
    c = mix(c, GOLD * 1.1, lines * raised * .9);
    c = mix(c, shallows, falloff(0., .25, top - SEA) * .7);
    frag = vec4(lit(c), 1.) * edge(inside(d) + .01) * smoothstep(0., .13, top - SEA) * in_view(p - centre, top);
}
