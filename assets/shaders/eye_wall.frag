uniform sampler2D ground;
in vec2 uv;
in vec4 light;
out vec4 frag;

void main() { frag = vec4(texture(ground, uv).rgb * light.rgb + mist * light.a, 1.); }
