// This is put at the top of the shaders that bake a chunk. They run in the order water, floor, wall, and each
// lays premultiplied colour over the last. Distances are in tiles, and are positive inside the thing measured.
uniform sampler2D fields;    // r, g, b: distance to wall, water and wall top; a: sun shadow
uniform sampler2D contours;  // r: distance to tidal flats; g: blurred depth of the water
uniform vec3 region;         // corner and side of the square that those two cover
uniform vec3 moss_dark, moss_light, face_dark, face_light, deep_wall;
uniform float moss_cover, roughness;
uniform float slant;         // 1 if the sides of banks are painted in, and otherwise 0
in vec2 p;
out vec4 frag;

const vec3 INK = HEX(0x120e1f);

vec4 field(vec2 q) { return textureLod(fields, (q - region.xy) / region.z, 0.); }
vec2 contour(vec2 q) { return textureLod(contours, (q - region.xy) / region.z, 0.).rg; }
// A random number for each half tile.
float hash(vec2 q) { return texelFetch(noise, ivec2(floor(q * 2. + .25)) & 255, 0).a; }
// A small smooth offset that makes straight edges crooked.
vec2 wobble(vec2 q) { return (noise_at(q * .06).rg - .5) * vec2(.13, .07) + (noise_at(q * .06 + .4).gr - .5) * vec2(.035, .12); }
// How far the bank has crumbled past its tiles, and how much of its ledge shows.
float crumbled(vec2 q) { return clamp((noise_at(q * .085 + .6).g - .47) * .5, -.05, .07); }
float ledge_height(vec2 q) { return clamp(.2 + (noise_at(q * .05 + .2).g - .5) * .9, .06, .3) * slant; }
vec3 shadowed(vec3 c, float shadow) { return c * mix(vec3(1.), vec3(.62, .7, .86), shadow); }
vec4 over(vec4 under, vec3 c, float cover) { return mix(under, vec4(c, 1.), cover); }

// x is the distance inside a rounded box. y is how much its nearest side faces the sun, which shades a bevel.
vec2 block(vec2 q, vec4 box, float corner) {
    vec2 from = q - (box.xy + box.zw) * .5, d = abs(from) - (box.zw - box.xy) * .5 + corner;
    vec2 side = direction(max(d + .06, 0.) + 1e-4) * sign(from);
    return vec2(corner - length(max(d, 0.)) - min(max(d.x, d.y), 0.), dot(side, vec2(-.52, -.87)));
}

// Rows of bevelled bricks, each row shifted by about half a brick, with dark mortar between them.
vec3 masonry(vec2 q, vec2 size, vec3 dark, vec3 light, float stain) {
    float row = floor(q.y / size.y);
    q.x += row * size.x * .5 + fract(row * .618) * .2;
    vec2 id = floor(q / size), d = block(q, vec4(id, id + 1.) * size.xyxy, .07);
    vec3 c = mix(dark, light, hash(id)) * (1. + d.y * .22 * falloff(.056, .086, d.x)) * (.9 + .2 * stain);
    return mix(c * .45, c, edge(d.x - .016));
}

// Moss grows where a sum of noises, `m`, is positive. `damp`, from 0 to 1, and `bias` raise that sum.
// `above` is the same sum a little toward the sun, and gives the moss a shadow and a lit edge.
vec3 moss(vec3 c, vec2 q, float damp, float bias) {
    float fine = noise_at(q * .33).g, grain = noise_at(q * .1).g;
    float base = noise_at(q * .027).r * .95 + damp * .27 + moss_cover + bias - .91;
    float m = base + grain * .17 + fine * .13;
    float above = base + grain * .17 + noise_at((q - vec2(.02, .05)) * .33).g * .13;
    c = mix(c, c * (.45 + moss_light), smoothstep(-.14, 0., m) * .8);
    c *= 1. - .3 * smoothstep(-.01, .01, above);
    vec3 growth = mix(moss_dark, moss_light, smoothstep(.045, .07, m + (fine - grain) * .12));
    growth = mix(growth, moss_light * 1.25, .6 * falloff(-.01, .005, above));
    return mix(c, growth, smoothstep(-.01, .01, m));
}
