// One light, added to the light map. Walls between it and the ground cast soft shadows.
uniform sampler2D survey;
uniform vec2 level;
in vec2 p;
flat in vec3 light, colour;
out vec4 frag;

vec4 surveyed(vec2 q) { return textureLod(survey, q / level, 0.); }

void main() {
    float fall = max(0., 1. - distance(p, light.xy) / max(light.z, 1e-6)), seen = 1.;
    vec4 here = surveyed(p);
    float top = smoothstep(.3, .7, min(here.r, surveyed(p + vec2(0., .8)).r));
#if !LOW
    vec2 foot = vec2(p.x, mix(p.y, ceil(p.y) + .2, step(.5, here.r)));  // a face is lit from its foot
    for (int i = 1; i < 4; i++) seen = min(seen, falloff(.45, .85, surveyed(mix(foot, light.xy, float(i) / 4.)).r));
#endif
    frag = vec4(colour * fall * fall * mix(seen, .2, top) * .5 * here.b, 0.);
}
