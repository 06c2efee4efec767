in vec2 in_corner;
in vec4 in_box;
out vec2 p;

void main() {
    p = mix(in_box.xy, in_box.zw, in_corner);
    gl_Position = project(p);
}
