uniform sampler2D ground;
noperspective in vec2 uv;
out vec4 frag;

void main() { frag = textureLod(ground, uv, 0.); }
