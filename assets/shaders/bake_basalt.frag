// A hexagonal board: its columns, their sides and shadows, and the still sea. Alpha is as in bake_water.frag.
uniform sampler2D fields;  // one texel a cell. r: the height of its top; g: how far it has faded into the dark
uniform int shifts_even, padding;
uniform vec3 foam, deep_wall;
uniform float pixel, slant;  // a slant of 0 looks straight down, and shows no sides
in vec2 p;
out vec4 frag;

const float HIGHEST = 2.;
const vec2 FIRST = vec2(1.5, SIDE);

// The centre of the cell that holds a point.
vec2 centre_at(vec2 q) {
    vec2 u = upright(q) - FIRST;
    float line = floor(u.y / LINE_GAP), shift = float((int(line) + shifts_even) & 1);
    vec2 centre = vec2(floor((u.x - shift + 1.) / 2.) * 2. + shift, line * LINE_GAP), d = u - centre;
    if (.5 * abs(d.x) + .8660254 * d.y > 1.) centre += vec2(d.x < 0. ? -1. : 1., LINE_GAP);
    return upright(centre + FIRST);
}

vec2 cell(vec2 centre) {
    vec2 u = upright(centre) - FIRST;
    return fetch(fields, ivec2(upright(floor(vec2(u.x / 2. + .25, u.y / LINE_GAP + .5)))) + padding).rg;
}

// `near_edge` gets whether an outline may pass through this pixel.
vec4 seen_at(vec2 q, out bool near_edge) {
    // Follow the line of sight down from above the highest column. It runs north through the cells as it
    // falls, until it meets the side of one or lands on its top.
    float z = HIGHEST * slant, clearance = 1.;
    vec2 centre, here;
    for (int i = 0; i < 6; i++) {
        centre = centre_at(q + vec2(0., z));
        here = cell(centre);
        float leaves_at = centre.y - half_height(q.x - centre.x) - q.y;
        clearance = min(clearance, abs(inside(q + vec2(0., here.r * slant) - centre)));
        if (here.r >= leaves_at || slant == 0.) break;
        z = leaves_at - 1e-3;
    }
    near_edge = clearance < pixel;
    if (here.r > z + 2e-3 && here.r > SEA + .01 && slant > 0.) {
        float foot = cell(centre_at(q + vec2(0., z + .01))).r;
        near_edge = near_edge || z - foot < pixel;
        return vec4(mix(column_side(q.x - centre.x, z, here.r, foot, centre), deep_wall, here.g), 1.);
    }

    // A top, or the sea. Its neighbours give it shadows, wet edges and foam.
    vec2 d = q + vec2(0., here.r * slant) - centre;
    float shadow = 0., to_wall = 1., to_water = 1., shore = 1.;
    for (int i = 0; i < 6; i++) {
        vec2 offset = to_neighbour(i);
        float height = cell(centre + offset).r, gap = -inside_round(d - offset);
        shadow = max(shadow, shadow_of(d - offset, height - here.r));
        if (height > here.r + .05) to_wall = min(to_wall, gap);
        if (height < 0.) to_water = min(to_water, gap);
        else shore = min(shore, -inside_prism(q - centre - offset, SEA * slant, height * slant));
    }
    // A wall further south may lean far enough up the screen to be the nearest shore.
    vec2 south = centre_at(q + vec2(0., 1.2 * slant));
    for (int i = 0; i < (here.r < 0. && south != centre ? 7 : 0); i++) {
        vec2 other = i < 6 ? south + to_neighbour(i) : south;
        float height = cell(other).r;
        if (height > 0.) shore = min(shore, -inside_prism(q - other, SEA * slant, height * slant));
    }
    near_edge = near_edge || (here.r < 0. && shore < pixel);
    if (here.r < 0.) return vec4(in_shadow(sea(q, shore, foam), shadow * .55 * smoothstep(.05, .2, shore)), .85 - .85 * clamp(shore, 0., 1.));

    float is_wall = step(.1, here.r);
    vec3 c = column_top(d, centre, is_wall, 1. - min(to_wall, to_water));
    float wet = edge(.3 + (noise_at(q * .11).g - .5) * .9 - to_water) * (1. - is_wall);
    c = mix(c, c * vec3(.68, .78, .86) + smoothstep(.68, .72, noise_at(q * vec2(.12, .3)).r) * .07, wet);
    c = mix(c, lip, .6 * edge(.085 - to_water) * edge(to_water - .025) * (1. - is_wall));  // a pale lip marks where the water kills
    c *= mix(vec3(.6, .6, .72), vec3(1.), smoothstep(0., .45, to_wall));
    c = in_shadow(c, shadow) * mix(vec3(1.), vec3(.5, .58, .74), min(1., here.g * 2.));
    return vec4(mix(c, deep_wall, here.g), 1.);
}

// A second sample smooths the outlines. It is taken in a loop, which a software rasteriser can leave early.
void main() {
    vec4 sum = vec4(0.);
    float count = 0.;
    bool near_edge;
    do {
        sum += seen_at(p + vec2(.15, .25) * pixel * (1. - 2. * count), near_edge);
        count += 1.;
    } while (near_edge && count < 2.);
    frag = sum / count;
}
