// The sea where a column has sunk. It spills a little way over any water beside it, to hide the baked foam.
float cover, nearest = -9.;
vec2 from_nearest = vec2(0.);

void meet_neighbour(vec2 d, int i, float height) {
    vec2 n = d - to_neighbour(i);
    float stands = step(0., height);
    // A neighbour's top is left as it was baked.
    cover *= 1. - stands * edge(inside(n - vec2(0., min(max(n.y, -height), 0.))));
    float within = mix(-9., inside_prism(n, SEA, height), stands);
    from_nearest = within > nearest ? n : from_nearest;
    nearest = max(nearest, within);
}

void main() {
    vec2 d = p - centre;
    cover = smoothstep(-.6, -.3, inside_prism(d, SEA, 0.));
    // A software rasteriser is much slower with a loop here.
    meet_neighbour(d, 0, first_three.x);
    meet_neighbour(d, 1, first_three.y);
    meet_neighbour(d, 2, first_three.z);
    meet_neighbour(d, 3, last_three.x);
    meet_neighbour(d, 4, last_three.y);
    meet_neighbour(d, 5, last_three.z);
    float shore = clamp(-nearest, 0., 1.);
    // The sunken top still shows through the water, as a sign that it will come back.
    vec3 c = sea(p, shore, foam);
    c = mix(c, c * .72, .7 * smoothstep(.1, .22, inside(d + vec2(0., SEA * .5))) * smoothstep(.1, .3, shore));
    c = animate_water(c, shore);
    float z = half_height(from_nearest.x) - from_nearest.y;
#if LOW
    vec3 side = mix(face_dark, face_light, .52 - .36 * sign(from_nearest.x)) * mix(.45, .9, smoothstep(0., 1., 1. - z / SEA));
#else
    vec3 side = column_side(from_nearest.x, z, 0., SEA, p - from_nearest);
#endif
    c = nearest > 0. ? side : c;
    frag = vec4(lit(c), 1.) * cover;
}
