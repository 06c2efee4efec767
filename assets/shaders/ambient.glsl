// The sky's part of the light map, for both views.
uniform sampler2D tile_data;  // one texel a tile. r: wall; g: water; b: visibility; a: dark room
uniform vec2 level;  // the board's size in tiles
uniform vec3 shade, sunlight, night, flash;
uniform float water_glow;
in vec2 p;
out vec4 frag;

vec4 tile_at(vec2 q) { return textureLod(tile_data, q / level, 0.); }

// Drifting patches of sun, as if through leaves.
float canopy() { return noise_at(p * .014 + time * .002 + .15).r * .8 + (noise_at(p * .045 - time * .004).g - .5) * .26; }

// `top` is 1 on a wall's top, which stays pale at night. `corner` grows toward the view's corners, and darkens them.
vec3 sky_light(vec4 here, float leaves, float top, float corner) {
    top = max(top, .7 * smoothstep(.45, .8, here.r));  // a thin wall is mostly face
    float sun = mix(.12, 1., smoothstep(.44, .68, leaves + .5 - corner * 1.2));
    vec3 day = shade + sunlight * sun;
    vec3 dusk = night * (1. + .25 * sun) + vec3(.24, .28, .37) * top;
    vec3 dark = night * .5 + vec3(.17, .19, .26) * top;
    vec3 sky = mix(mix(day, dusk, eclipse), dark, here.a) * (.5 - corner * .25);
    // Water gives some light of its own. It kills, so darkness must never hide it.
    vec3 own = mix(mix(vec3(.45), vec3(.2, .33, .4), max(eclipse, here.a)), vec3(.52), water_glow);
    return mix(sky, own, smoothstep(.15, .6, here.g) * (.55 + .4 * water_glow));
}
