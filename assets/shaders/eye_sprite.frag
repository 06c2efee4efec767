uniform sampler2D atlas;
in vec2 uv;
flat in vec4 tint;
flat in vec4 wash;
out vec4 frag;

void main() {
    vec4 texel = textureLod(atlas, uv, 0.);
    frag = vec4(mix(texel.rgb, wash.rgb * texel.a, wash.a), texel.a) * tint;
}
