uniform sampler2D ground;
noperspective in vec2 uv;

void main() { frag = vec4(lit(textureLod(ground, uv, 0.).rgb), 1.); }
