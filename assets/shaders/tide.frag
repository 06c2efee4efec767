// A tide: rings of foam as it comes in, and then water like any other, with a thin wash round it.
// The water is opaque where it drowns. The wash is clear and harmless, and always covers the tiles' corners.
uniform vec3 shallows, depths;
noperspective in vec2 in_square;
flat in vec3 above, middle, below;  // the kinds of the tiles round this one: 0 dry, 1 tidal, 2 pool, 3 wall
flat in vec2 state;

// How much three tiles in a row count at a point in the middle one: a quadratic B-spline.
vec3 weights(float t) { return vec3(.5 * (1. - t) * (1. - t), .5 + t - t * t, .5 * t * t); }

// How much of the ground round this pixel is of this kind or an earlier one.
float up_to(float kind) {
    vec3 down = weights(in_square.y), limit = vec3(kind + .5);
    return dot(weights(in_square.x), step(above, limit) * down.x + step(middle, limit) * down.y + step(below, limit) * down.z);
}

// About how far this pixel is inside tiles that are this fraction of the ground round it, from -1 to 1.
// It is 0 along a straight bank, and -.25 at an outer corner.
float inside(float fraction) {
    float x = 2. * fraction - 1., square = x * x;
    return x * (.5 + .5 * square * square * square);  // about the inverse of the spline's own curve
}

void main() {
    float flooded = state.x, warning = state.y;
    float dry = up_to(0.), unwalled = up_to(2.);  // walls are left out, so that they make no bank
    float bank = inside(1. - dry / unwalled), own = inside((up_to(1.) - dry) / unwalled), reach = tide_reach(p);
    float wash = bank + reach + .04 * sin(time * 1.6 + p.x * 1.3 + p.y * .9) + .04;
    vec4 swell = noise_at(p * .045);
    vec3 c = animate_water(mix(shallows, depths, clamp(min(bank * 1.3, 1.) * .42 + (swell.r - .5) * 1.3, 0., 1.)), clamp(wash * 1.4, 0., 1.));
    float body = smoothstep(-.2, .12, bank), rim = edge(.085 + (swell.g - .5) * .16 - wash);
    float rings = clamp(1.5 - abs(fract(swell.r * 5. - time * 1.1) - .5) * 22., 0., 1.) * (1. - flooded);
    // The flood fills the low parts of the noise first, so that it arrives as spreading puddles.
    float pools = smoothstep(0., .06, flooded * 1.1 - swell.r);
    float coming = min(1., warning * 6.);
    // The warning marks only the ground that will drown, with broken foam along its edge.
    float flecks = edge(.12 - bank) * smoothstep(.42, .5, noise_at(p * .13).g) * (1. - flooded);
    float warned = coming * edge(bank + .02), froth = max(max(rings, flecks) * warned, rim * pools * .85);
    float cover = max(pools * max(body, .3) * edge(wash), warned * (.16 + warning * .3));
    cover = max(cover, froth * .85 * edge(wash));
    // Fade out over a pool, after covering the pool's own foam.
    cover *= clamp((own + .97) / (.01 + .5 * smoothstep(0., .2, bank - own)), 0., 1.);
    frag = vec4(lit(mix(c, foam, froth)), 1.) * cover;
}
