in vec2 in_corner;
in vec4 in_box;
noperspective out vec2 uv;

void main() {
    uv = in_corner;
    gl_Position = vec4(mix(in_box.xy, in_box.zw, in_corner), 0., 1.);
}
