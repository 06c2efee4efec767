uniform sampler2D ground;
uniform float span;

void main() { frag = vec4(lit(texture(ground, p / span).rgb), 1.); }
