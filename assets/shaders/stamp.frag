uniform sampler2D stamps;
flat in vec4 source;
out vec4 frag;

void main() { frag = textureLod(stamps, source.xy + gl_PointCoord * source.zw, 0.); }
