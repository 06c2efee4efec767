// This is put at the top of the shaders that are lit by the light map.
uniform sampler2D lightmap;  // alpha is sunbeams, or in first person how clear the air is
uniform sampler2D raw_noise;  // the noise without filtering, which a software rasteriser reads more quickly
uniform vec3 glint, foam;
noperspective in vec2 p, on_light_map;
out vec4 frag;

vec3 lit(vec3 albedo) {
    vec4 light = textureLod(lightmap, on_light_map, 0.);
#if PERSPECTIVE
    return mix(mist, albedo * gain(light.rgb), light.a);
#elif LOW
    return albedo * light.rgb * 2.;
#else
    return albedo * gain(light.rgb) + light.a * vec3(1., .85, .55);
#endif
}

// A cheap stand-in for a sine wave, with a period of 1.
vec2 wave(vec2 phase) {
    vec2 t = fract(phase) * 2. - 1.;
    return t * (1. - abs(t));
}

// Adds moving caustics and foam to the colour of still water. `shore` is the distance to the bank, up to 1.
// The caustics are the cell edges in the noise's blue channel, read through a drifting distortion.
vec3 animate_water(vec3 c, float shore) {
#if LOW && PERSPECTIVE
    vec2 ripple = wave(p.yx * .23 + p * vec2(.09, -.13) + time * vec2(.11, .08)) * .8;
    float web = noise_at(p * .135 + ripple * .04 + time * .008).b;
#elif LOW
    vec2 ripple = wave(p.yx * .23 + p * vec2(.09, -.13) + time * vec2(.11, .08)) * .8;
    float web = textureLod(raw_noise, p * .135 + ripple * .04 + time * .008, 0.).b;
#else
    vec2 ripple = noise_at(p * .06 + time * vec2(.012, .008)).rg - .5;
    float web = noise_at(p * .135 + ripple * .04 + time * .008).b;
#endif
    float bright = clamp(ripple.x * 2. + .6, .1, 1.) * (1. - .35 * shore);
    c += glint * (clamp(1.4 - web * 9., 0., 1.) * .26 + max(.1 - web * .2, 0.)) * bright;
    // A thin line of foam runs a little way out from the bank, and is broken up by the ripples.
    float lap = abs(shore + ripple.y * .2 - .29 - ripple.x * .2);
    return mix(c, foam, clamp(1.2 - lap * 36., 0., 1.) * clamp(ripple.x * 8. + .4, 0., .5));
}
