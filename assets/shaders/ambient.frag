// The sky's part of the light map.
uniform sampler2D tile_data;  // one texel a tile. r: wall; g: water; b: visibility; a: dark room
uniform vec2 level;  // the board's size in tiles
uniform vec3 shade, sunlight, night, flash;
uniform float haze, water_glow, first_person;
uniform vec2 viewer;
in vec2 p;
out vec4 frag;

void main() {
    // `v` is the offset from the middle of the view, which darkens the corners.
    vec2 v = (p - view.xy) / view.zw - .5;
    v = mix(v, vec2(.3, .2), first_person);
    vec4 here = textureLod(tile_data, p / level, 0.);
    // A wall's top is where there is more wall just to the south. Tops stay pale at night.
    float top = smoothstep(.35, .65, min(textureLod(tile_data, (p + vec2(0., .3)) / level, 0.).r,
                                         textureLod(tile_data, (p + vec2(0., .8)) / level, 0.).r));
    top = max(top * (1. - first_person), .7 * smoothstep(.45, .8, here.r));  // a thin wall is mostly face
    // Drifting patches of sun, as if through leaves.
    float canopy = noise_at(p * .014 + time * .002 + .15).r * .8 + (noise_at(p * .045 - time * .004).g - .5) * .26;
    float sun = mix(.12, 1., smoothstep(.44, .68, canopy + .5 - dot(v, v) * 1.2));
    vec3 day = shade + sunlight * sun;
    vec3 dusk = night * (1. + .25 * sun) + vec3(.24, .28, .37) * top;
    vec3 dark = night * .5 + vec3(.17, .19, .26) * top;
    vec3 sky = mix(mix(day, dusk, eclipse), dark, here.a) * (.5 - dot(v, v) * .25);
    // Water gives some light of its own. It kills, so darkness must never hide it.
    vec3 own = mix(mix(vec3(.45), vec3(.2, .33, .4), max(eclipse, here.a)), vec3(.52), water_glow);
    sky = mix(sky, own, smoothstep(.15, .6, here.g) * (.55 + .4 * water_glow));
    float shafts = 0.;
#if !LOW
    shafts = smoothstep(.5, .8, noise_at(vec2((p.x - p.y * .75) * .016, time * .003)).r) * (.5 - v.y) * (.5 - v.y);
#endif
    // Alpha holds the sunbeams. The fog of war multiplies everything.
    frag = vec4(sky + flash * (.25 + dot(v, v) * 2.), shafts * haze * (1. - eclipse) * (1. - here.a)) * here.b;
    // In first person, the fog of war and the distance are both haze, which alpha holds.
    vec2 to_edge = min(p - view.xy, view.xy + view.zw - p);
    float far = smoothstep(-4., 44., distance(p, viewer));
    // The fog is thin near the viewer and never solid, or the shore would be hidden and a room a blank shape.
    float thinning = mix(.42 - .3 * canopy, .9, falloff(0., .26, far));
    float clear = mix(thinning, 1., here.b) * (1. - far * far) * smoothstep(0., 4., min(to_edge.x, to_edge.y));
    frag = mix(frag, vec4(sky * 1.06 + flash * .4, clear), first_person);
}
