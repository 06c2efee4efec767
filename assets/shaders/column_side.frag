// The sides of a column that is near the level of the floor or below it.
void main() {
    vec2 d = p - centre;
    float top = state.x, foot = top > 0. ? 0. : SEA, z = half_height(d.x) - d.y;
    float body = inside(d - vec2(0., min(max(d.y, -top), -foot)));
    vec3 c = mix(INK, column_side(d.x, z, top, foot, centre), edge(body - .025));
    frag = vec4(lit(c), 1.) * edge(body + .01) * edge(top + .05 - z) * smoothstep(0., .13, top - SEA) * in_view(d, z);
}
