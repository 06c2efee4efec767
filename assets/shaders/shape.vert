uniform float pixel;
in vec2 in_corner;
in vec4 in_place;
in vec2 in_turn;
in vec4 in_box;     // half the size
in vec4 in_source;  // corner radius, outline, share
in vec4 in_tint;
out vec2 local;
flat out vec2 half_size;
flat out vec4 form, tint;

void main() {
    half_size = in_box.xy;
    form = in_source;
    tint = in_tint;
    local = (in_corner * 2. - 1.) * (half_size + pixel);
    gl_Position = project(in_place.xy + turn(local, in_turn.x));
}
