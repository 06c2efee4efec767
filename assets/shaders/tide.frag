// A tide: rings of foam and a thin wash as it comes in, and then water like any other.
uniform sampler2D tile_data;
uniform vec3 shallows, depths;
noperspective in vec2 from_middle;
flat in vec4 banks;
flat in vec2 state;

void main() {
    vec2 nearest = min(p - banks.xy, banks.zw - p);
    // Corners are as round as those of a pool.
    float shore = max(min(nearest.x, nearest.y), .3) - length(max(.3 - nearest, 0.));
    float flooded = state.x, warning = state.y;
    vec4 swell = noise_at(p * .045);
    vec3 c = animate_water(mix(shallows, depths, clamp(min(shore * 2., 1.) * .42 + (swell.r - .5) * 1.3, 0., 1.)), min(shore * 1.4, 1.));
    float rim = edge(.09 + (swell.g - .5) * .2 - shore);
    float rings = clamp(1.5 - abs(fract(swell.r * 5. - time * 1.1) - .5) * 22., 0., 1.) * (1. - flooded);
    // The flood fills the low parts of the noise first, so that it arrives as spreading puddles.
    float pools = smoothstep(0., .06, flooded * 1.1 - swell.r);
    float coming = min(1., warning * 6.);
    float cover = max(pools, coming * max(.12 + warning * .3, max(rings * .75, rim * .9)));
    cover *= edge(shore + .02) * falloff(.7, 1.2, max(abs(from_middle.x), abs(from_middle.y)));
    // Do not draw over a wall, or over the floor that its top overlaps.
#if !PERSPECTIVE
    cover *= 1. - max(fetch(tile_data, ivec2(p)).r, fetch(tile_data, ivec2(p + vec2(0., .32))).r);
#endif
    frag = vec4(lit(mix(c, foam, max(rim * .85, rings * coming))), 1.) * cover;
}
