// The sea where a column has sunk. It spills a little way over any water beside it, to hide the baked foam.
void main() {
    vec2 d = p - centre;
    float cover = smoothstep(-.6, -.3, inside_prism(d, SEA, 0.)), shore = 1., nearest = -9.;
    vec2 from_nearest = vec2(0.);
    for (int i = 0; i < 6; i++) {
        float height = neighbour_height(i);
        vec2 n = d - to_neighbour(i);
        if (height < 0.) continue;
        cover *= edge(-inside_prism(n, 0., height));  // a neighbour's top is left as it was baked
        float within = inside_prism(n, SEA, height);
        if (within > nearest) { nearest = within; from_nearest = n; }
    }
    shore = clamp(-nearest, 0., 1.);
    // The sunken top still shows through the water, as a sign that it will come back.
    vec3 c = sea(p, shore, foam);
    c = mix(c, c * .72, .7 * smoothstep(.1, .22, inside(d + vec2(0., SEA * .5))) * smoothstep(.1, .3, shore));
    c = animate_water(c, shore);
    if (nearest > 0.) c = column_side(from_nearest.x, half_height(from_nearest.x) - from_nearest.y, 0., SEA, p - from_nearest);
    frag = vec4(lit(c), 1.) * cover;
}
