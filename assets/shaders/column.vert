// One moving column. The rectangle is as small as it can be, since a software rasteriser pays for every pixel.
uniform vec4 lit_view;  // what the light map covers
uniform vec4 extent;    // the rectangle's left, top, right and bottom, from the centre
uniform vec2 lift;      // 1 if its top edge, and its bottom edge, move with the column's top
in vec2 in_corner;
in vec2 in_centre;
in vec3 in_state;       // the height of its top, how far its warning has run, and a style that each shader explains
in vec3 in_first, in_rest;  // the heights of its six neighbours
noperspective out vec2 p, on_light_map;
flat out vec2 centre;
flat out vec3 state, first_three, last_three;
flat out float variant;  // which of the sheet's eight columns it looks like when it is raised

void main() {
    p = in_centre + mix(extent.xy, extent.zw, in_corner);
    p.y -= in_state.x * mix(lift.x, lift.y, in_corner.y);
    centre = in_centre;
    state = in_state;
    variant = floor(fract(dot(in_centre, vec2(.309, .437))) * 8.);
    first_three = in_first;
    last_three = in_rest;
    gl_Position = project(p);
    on_light_map = light_map_uv(p, lit_view);
}
