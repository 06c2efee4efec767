// The sky of the panorama. `p` is degrees of heading, and degrees below the horizon.
uniform vec3 zenith, horizon, clouds;
uniform vec2 sun;
in vec2 p;
out vec4 frag;

// The noise repeats a whole number of times round the horizon, and is squeezed toward it.
float cloud(vec2 q) {
    vec2 at = vec2(q.x / 360., 9. / (14. - min(q.y, 6.)));
    return noise_at(at * vec2(3., 1.5)).r * .8 + noise_at(at * vec2(7., 2.6)).g * .2;
}

void main() {
    float height = -p.y, glow = falloff(0., 34., length((p - sun) * vec2(.8, 1.2)));
    vec3 c = mix(horizon, zenith, smoothstep(-4., 32., height) * smoothstep(0., 5., height));
    c = mix(c, clouds * 1.08, glow * glow * .8);
    // Clouds are flat shapes with one shade and one highlight, as the sprites are.
    float thin = .2 * smoothstep(24., 38., height) + .2 * falloff(2., 9., height);
    float body = cloud(p) - thin, lower = cloud(p + vec2(.3, .9)) - thin;
    float cover = smoothstep(.56, .567, body);
    c = mix(c, clouds, .2 * smoothstep(.42, .56, body));
    c = mix(c, mix(mix(c, clouds, .35) * .95, clouds, smoothstep(.57, .58, lower)), cover * .85);
    vec2 cell = floor(p * .7), luck = noise_at((cell + .5) / 256.).aa * vec2(1., 57.3);
    float star = falloff(.02, .11, distance(fract(p * .7), .2 + .6 * fract(luck.yy * vec2(1., 7.7))));
    frag = vec4(c, 1. - star * step(.86, luck.x) * fract(luck.y * 3.1) * (1. - cover) * falloff(35., 38., height));
}
