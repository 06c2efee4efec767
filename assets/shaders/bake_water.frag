// The still part of a pool. Alpha falls with the distance from any edge, which water.frag reads back.
uniform vec3 shallows, depths, foam;

void main() {
    vec2 shift = wobble(p) * .6;
    vec4 f = field(p + shift), swell = noise_at(p * .045), silt = noise_at(p * .17 + .3);
    float bite = crumbled(p);
    f.g += bite;
    // A bank to the north shows its ledge, unless it is a tidal flat.
    float under_ledge = field(p + shift - vec2(0., ledge_height(p))).g + bite + step(-.02, contour(p + shift - vec2(0., .5)).r);
    float shore = min(min(f.g, under_ledge), .03 - max(f.r, f.b));
    // Depth depends more on noise than on the distance to the bank, which hides the grid of tiles.
    float depth = contour(p).g + (swell.r - .5) * 2.2 + (swell.g - .5) * .5;
    vec3 c = mix(shallows, depths, smoothstep(-.1, 1.9, depth));
    c = mix(c, mix(shallows, foam, .22), .55 * falloff(.36, .42, depth));
    c *= 1. - .09 * smoothstep(.95, 1.02, depth);
    float pebbles = smoothstep(.18, .34, silt.b) * falloff(.3, 1.3, depth);
    c *= .93 + .1 * pebbles;
    c *= 1. - .25 * falloff(0., .45, shore) * falloff(0., .5, f.g - shore + .3 + max(f.r, -.3) * 2.);
    c = shadowed(c, f.a * .7);
    c = mix(c, foam, .85 * edge(.085 + (silt.r - .5) * .22 - shore));
    frag = vec4(c, .85 - .85 * clamp(shore, 0., 1.));
}
