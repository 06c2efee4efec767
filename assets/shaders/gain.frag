// At low quality the light map is enlarged once, so that the ground can read it without filtering.
uniform sampler2D lightmap;
in vec2 p;
out vec4 frag;

void main() { frag = vec4(gain(textureLod(lightmap, project(p).xy * .5 + .5, 0.).rgb) * .5, 0.); }
