uniform sampler2D ground;
in vec2 p;
out vec4 frag;

void main() { frag = vec4(textureLod(ground, vec2(p.x, 1. - p.y), 0.).rgb, 1.); }
