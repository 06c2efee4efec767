// The sky's light in first person. The fog of war and the distance are both haze, and alpha is how clear the air is.
uniform vec2 viewer;

void main() {
    vec4 here = tile_at(p);
    float leaves = canopy();
    vec2 to_edge = min(p - view.xy, view.xy + view.zw - p);
    float far = smoothstep(-4., 44., distance(p, viewer));
    // The fog is thin near the viewer and never solid, or the shore would be hidden and a room a blank shape.
    float thinning = mix(.42 - .3 * leaves, .9, falloff(0., .26, far));
    float clear = mix(thinning, 1., here.b) * (1. - far * far) * smoothstep(0., 4., min(to_edge.x, to_edge.y));
    frag = vec4(sky_light(here, leaves, 0., .13) * 1.06 + flash * .4, clear);
}
