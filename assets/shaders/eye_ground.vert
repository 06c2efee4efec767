uniform float span;     // the tiles after which the ground texture repeats
uniform vec4 lit_view;  // what the light map covers
in vec2 in_corner;
in vec4 in_box;
noperspective out vec2 p, on_light_map;

void main() {
    p = mix(in_box.xy, in_box.zw, in_corner);
    gl_Position = project(p);
    on_light_map = light_map_uv(p, lit_view);
}
