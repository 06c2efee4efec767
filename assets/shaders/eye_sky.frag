uniform sampler2D ground;  // the panorama, whose alpha is 0 at a star
uniform vec3 tint;
uniform float stars;
noperspective in vec2 uv;
out vec4 frag;

void main() {
    vec4 texel = textureLod(ground, uv, 0.);
    frag = vec4(texel.rgb * tint + (1. - texel.a) * stars, 1.);
}
