in vec2 in_corner;
in vec3 in_light;  // x, y, radius
in vec3 in_colour;
out vec2 p;
flat out vec3 light, colour;

void main() {
    light = in_light;
    colour = in_colour;
    p = light.xy + (in_corner * 2. - 1.) * light.z;
    gl_Position = project(p);
}
