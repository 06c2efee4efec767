uniform sampler2D atlas;
in vec2 uv;
flat in vec4 tint;
flat in vec4 wash;
out vec4 frag;

#if !LOW
// A value that changes across both a dark outline and the rim of a sprite.
float tone(vec4 c) { return dot(c.rgb, vec3(.3, .5, .2)) + 1. - c.a; }

// Up close, a texel covers many pixels and an outline would blur. This finds the colours on the two sides of an
// edge, and goes from one to the other within about a pixel. Gentle slopes, as in a glow, are left alone.
vec4 sharpened(vec4 here) {
    vec2 size = vec2(textureSize(atlas, 0)), texel = 1. / size;
    float per_pixel = max(length(dFdx(uv) * size), length(dFdy(uv) * size));
    if (per_pixel > .7) return here;
    vec2 x = vec2(texel.x, 0.) * .6, y = vec2(0., texel.y) * .6;
    vec2 slope = vec2(tone(textureLod(atlas, uv + x, 0.)) - tone(textureLod(atlas, uv - x, 0.)),
                      tone(textureLod(atlas, uv + y, 0.)) - tone(textureLod(atlas, uv - y, 0.)));
    vec2 across = direction(slope + 1e-5) * texel * .9;
    vec4 dark = textureLod(atlas, uv - across, 0.), light = textureLod(atlas, uv + across, 0.);
    float contrast = tone(light) - tone(dark), width = max(.18, per_pixel * .6);
    float side = (tone(here) - tone(dark)) / max(contrast, 1e-3) - .5;
    // A line that is thinner than the two samples are apart has a tone outside theirs, and is kept.
    float amount = smoothstep(.08, .2, contrast) * falloff(.5, .7, per_pixel) * falloff(.45, .6, abs(side));
    amount *= smoothstep(.07, .17, per_pixel);  // Any closer, a sharp edge would show the steps of the texels.
    return mix(here, mix(dark, light, smoothstep(-1., 1., side / width)), amount);
}
#endif

void main() {
    vec4 texel = textureLod(atlas, uv, 0.);
#if !LOW
    texel = sharpened(texel);
#endif
    frag = vec4(mix(texel.rgb, wash.rgb * texel.a, wash.a), texel.a) * tint;
}
