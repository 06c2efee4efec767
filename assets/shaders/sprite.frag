// Colours are premultiplied, so a tint with no alpha adds light.
uniform sampler2D atlas;
noperspective in vec2 uv;
flat in vec4 tint;
flat in float flash;
out vec4 frag;

void main() {
    vec4 texel = textureLod(atlas, uv, 0.);
    frag = mix(texel, texel.aaaa, flash) * tint;
}
