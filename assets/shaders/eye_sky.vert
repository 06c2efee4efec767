in vec3 in_direction;
in vec2 in_uv;
noperspective out vec2 uv;

void main() {
    uv = in_uv;
    gl_Position = camera * vec4(eye + in_direction * 300., 1.);
}
