// A tide: rings of foam as it comes in, and then water like any other, with a thin wash round it.
// The wash always covers every tile that drowns, so ground that looks dry is safe.
uniform vec3 shallows, depths;
noperspective in vec2 in_square;
flat in mat3 tidal, wet, open;
flat in vec2 state;

// How much three tiles in a row count at a point in the middle one: a quadratic B-spline.
vec3 weights(float t) { return vec3(.5 * (1. - t) * (1. - t), .5 + t - t * t, .5 * t * t); }

// About how far this pixel is inside a set of tiles whose corners have been rounded, from -1 to 1.
// It is exact along a straight bank, and -.3 at an outer corner. Walls make no bank.
float inside(mat3 tiles) {
    vec3 across = weights(in_square.x), down = weights(in_square.y);
    float fraction = clamp(dot(across, tiles * down) / dot(across, open * down), 0., 1.);
    return sqrt(2. * min(fraction, .5)) - sqrt(2. * min(1. - fraction, .5));
}

void main() {
    float flooded = state.x, warning = state.y;
    float bank = inside(wet), reach = tide_reach(p);
    float wash = bank + reach + .04 * sin(time * 1.6 + p.x * 1.3 + p.y * .9) + .04;
    float shore = bank + reach * .75 - .2;
    vec4 swell = noise_at(p * .045);
    vec3 c = animate_water(mix(shallows, depths, clamp(min(shore * 1.3, 1.) * .42 + (swell.r - .5) * 1.3, 0., 1.)), clamp(shore * 1.4, 0., 1.));
    float body = edge(shore), rim = edge(.055 - wash), surf = edge(.04 + (swell.g - .5) * .2 - abs(shore));
    float rings = clamp(1.5 - abs(fract(swell.r * 5. - time * 1.1) - .5) * 22., 0., 1.) * (1. - flooded);
    // The flood fills the low parts of the noise first, so that it arrives as spreading puddles.
    float pools = smoothstep(0., .06, flooded * 1.1 - swell.r);
    float coming = min(1., warning * 6.);
    float cover = max(pools * max(body, .45), coming * max(.12 + warning * .3, rings * .75));
    cover = max(cover, max(pools, coming) * rim * .8) * edge(wash);
    // Fade out over a pool, after covering the pool's own foam.
    cover *= smoothstep(-.97, -.97 + .5 * smoothstep(0., .2, bank - inside(tidal)) + .01, inside(tidal));
    frag = vec4(lit(mix(c, foam, max(max(rim, surf * pools) * .85, rings * coming))), 1.) * cover;
}
