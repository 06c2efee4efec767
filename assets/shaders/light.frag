// One light, added to the light map. Walls between it and the ground cast soft shadows.
uniform sampler2D tile_data;
uniform vec2 level;
in vec2 p;
flat in vec3 light, colour;
out vec4 frag;

vec4 tile_at(vec2 q) { return textureLod(tile_data, q / level, 0.); }

void main() {
    float fall = max(0., 1. - distance(p, light.xy) / max(light.z, 1e-6)), seen = 1.;
    vec4 here = tile_at(p);
    // The tops of walls get only a little of a light that stands on the floor.
    float top = smoothstep(.3, .7, min(here.r, tile_at(p + vec2(0., .8)).r));
#if !LOW
    vec2 foot = vec2(p.x, mix(p.y, ceil(p.y) + .2, step(.5, here.r)));  // a face is lit from its foot
    // Look for a wall at three points on the way to the light.
    for (int i = 1; i < 4; i++) seen = min(seen, falloff(.45, .85, tile_at(mix(foot, light.xy, float(i) / 4.)).r));
#endif
    frag = vec4(colour * fall * fall * mix(seen, .2, top) * .5 * here.b, 0.);
}
