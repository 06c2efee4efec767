// The sky's light from above. Alpha holds the sunbeams, and the fog of war multiplies everything.
uniform float haze;

void main() {
    vec2 from_middle = (p - view.xy) / view.zw - .5;
    float corner = dot(from_middle, from_middle);
    vec4 here = tile_at(p);
    // A wall's top is where there is more wall just to the south.
    float top = smoothstep(.35, .65, min(tile_at(p + vec2(0., .3)).r, tile_at(p + vec2(0., .8)).r));
    vec3 sky = sky_light(here, canopy(), top, corner) + flash * (.25 + corner * 2.);
    float shafts = 0.;
#if !LOW
    float up = .5 - from_middle.y;
    shafts = smoothstep(.5, .8, noise_at(vec2((p.x - p.y * .75) * .016, time * .003)).r) * up * up;
#endif
    frag = vec4(sky, shafts * haze * (1. - eclipse) * (1. - here.a)) * here.b;
}
