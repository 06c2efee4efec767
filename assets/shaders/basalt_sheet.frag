// Paints the sheet that raised columns are drawn from. See `on_sheet` in basalt.glsl.
in vec2 p;
out vec4 frag;

void main() {
    vec2 cell = floor(p / SHEET_CELL), d = p - (cell + .5) * SHEET_CELL, centre = vec2(cell.x * 7.3 + 2., cell.x * 3.1 + 5.);
    vec3 top = column_top(d, centre, 1., -2.);  // bare of moss, so that cover stands out
    top = mix(top, GOLD * 1.1, cover_line(d) * .9);
    // A side hangs from its top, and is painted as if its foot were far below.
    frag = vec4(cell.y < .5 ? top : column_side(d.x, 4. - d.y, 5., 0., centre), 1.);
}
