uniform float pixel;
in vec2 in_corner;
in vec4 in_place;
in vec2 in_turn;
in vec4 in_box;     // half the size
in vec4 in_source;  // corner radius, outline width, fraction of the turn to draw, width of a soft edge
in vec4 in_tint;
#if UPRIGHT
in vec4 in_anchor;  // where the picture that it is part of stands
#endif
noperspective out vec2 local, sliced;  // the second has y along the middle of the slice
flat out vec2 core, slice;             // half the size within the corners; sine and cosine of half the slice's angle
flat out vec4 form;                    // corner radius; outline width; FAR if whole and 0 for a slice; 1 / edge width
flat out vec4 tint;

void main() {
    const float FAR = 1e5;
    float half_angle = in_source.z * 3.14159;
    // A slice of up to half a turn needs only the right half of the box, and a quarter only the top of that.
    vec2 first = vec2(in_source.z <= .5 ? 0. : -in_box.x, -in_box.y);
    vec2 last = vec2(in_box.x, in_source.z <= .25 ? 0. : in_box.y);
    float margin = max(pixel, in_source.w / 2.);
    local = mix(first - margin, last + margin, in_corner);
    sliced = rotate(-local, -half_angle);
    core = in_box.xy - in_source.x;
    slice = vec2(sin(half_angle), cos(half_angle));
    form = vec4(in_source.x, in_source.y > 0. ? in_source.y : FAR, in_source.z < 1. ? 0. : FAR, 1. / max(max(pixel, in_source.w), 1e-6));
    tint = in_tint;
    gl_Position = project(in_place.xy + rotate(local * in_place.zw, in_turn.x));
#if UPRIGHT
    gl_Position = project_upright(in_anchor.xyz, in_place.xy + rotate(local, in_turn.x));
#endif
}
