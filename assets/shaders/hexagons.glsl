// The geometry of a hexagonal board, as in systems/physics/hex_grid.py. A column is a hexagonal prism, and a
// point `z` tiles above the floor is drawn `z` tiles further up the screen. `d` is an offset from a centre.
uniform bool in_columns;

const float SIDE = 1.1547005, LINE_GAP = 1.7320508;
const float SEA = -.42;               // the height of the water
const vec2 SHADOW = vec2(.95, .5);    // where the top of something one tile high casts its shadow

// Swaps x and y on a board whose hexagons have flat tops, so that one formula serves both kinds.
vec2 upright(vec2 v) { return in_columns ? v.yx : v; }
// The offset to a neighbour's centre, in the order of Grid.directions.
vec2 to_neighbour(int i) { return upright(i < 2 ? vec2(2., 0.) : vec2(i < 4 ? 1. : -1., LINE_GAP)) * float(1 - (i & 1) * 2); }
// The distance inside a hexagon, which is negative outside it.
float inside(vec2 d) { d = abs(upright(d)); return 1. - max(d.x, d.x * .5 + d.y * .8660254); }
// The same, but with round corners outside.
float inside_round(vec2 d) {
    d = abs(upright(d));
    d -= 2. * min(dot(d, vec2(.5, -.8660254)), 0.) * vec2(.5, -.8660254);  // fold onto the upright edge
    d -= vec2(1., clamp(d.y, -.57735, .57735));
    return -length(d) * sign(d.x);
}
// The distance inside all that is drawn of a column between two heights.
float inside_prism(vec2 d, float low, float high) { return inside_round(d - vec2(0., min(max(d.y, -high), -low))); }
// The outward normal of the nearest edge.
vec2 nearest_edge(vec2 d) {
    vec2 u = upright(d);
    return upright((abs(u.x) > abs(u.y) * LINE_GAP ? vec2(1., 0.) : vec2(.5, .8660254)) * sign(u));
}
// Half of a hexagon's height on the screen, at a distance to one side of its centre.
float half_height(float x) { return in_columns ? min(1., (SIDE - abs(x)) * LINE_GAP) : SIDE * (1. - abs(x) * .5); }
// From 0 to 1: the shadow of a column that stands `rise` tiles above the surface.
float shadow_of(vec2 d, float rise) {
    vec2 reach = SHADOW * min(rise, 1.);
    float along = clamp(dot(d, reach) / max(dot(reach, reach), 1e-6), 0., 1.);
    return smoothstep(-.07, .05, max(inside_round(d - reach * along), inside_round(d - reach * along * .5))) * step(.05, rise);
}
