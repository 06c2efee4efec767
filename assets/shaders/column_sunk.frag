// In first person, a column that is level with the floor or below it. It fades into the sea as it sinks.
void main() {
    vec2 d = p - centre, ray = (p - eye.xy) / max(eye.z, .3);
    // As in eye_water.frag, the ray may meet a neighbour's side before it meets the water.
    vec2 below = d + ray * .16 * rise / (1. + dot(ray, ray) * .012);
    float shore = 1., to_land = 1.;
    for (int i = 0; i < 6; i++) {
        float is_sea = step(neighbour_height(i), -.01) * 9.;
        shore = min(shore, is_sea - inside_round(below - to_neighbour(i)));
        to_land = min(to_land, is_sea - inside_round(d - to_neighbour(i)));
    }
    vec3 c = animate_water(sea(centre + below, max(shore, 0.), foam), max(shore, 0.));
    c = mix(c, face_dark * 1.05, edge(-shore));
    float level = clamp(1. - state.x / SEA, 0., 1.);
    c = mix(c, column_top(d, centre, 0., 0.), level * edge(inside(d)));
    // It spills a little way over any water beside it, to hide the baked foam.
    frag = vec4(lit(c), 1.) * edge(to_land + .01) * smoothstep(-.14, -.02, inside(d));
}
