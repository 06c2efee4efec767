// A tide: rings of foam and a thin wash as it comes in, and then water like any other.
uniform vec3 shallows, depths;
flat in vec4 banks;
flat in vec2 state;

void main() {
    vec2 nearest = min(p - banks.xy, banks.zw - p);
    float shore = min(nearest.x, nearest.y), flooded = state.x, warning = state.y;
    vec4 swell = N(p * .045);
    vec3 c = stirred(mix(shallows, depths, clamp(min(shore, 1.) * .4 + swell.r - .5, 0., 1.)), min(shore, 1.));
    float rim = edge(.09 + (swell.g - .5) * .2 - shore);
    float rings = clamp(1.5 - abs(fract(swell.r * 5. - time * 1.1) - .5) * 16., 0., 1.) * (1. - flooded);
    float pools = smoothstep(0., .06, flooded * 1.1 - swell.r);
    float coming = min(1., warning * 6.);
    float cover = max(pools * .93, coming * max(.12 + warning * .3, max(rings * .75, rim * .9)));
    frag = vec4(lit(mix(c, foam, max(rim * .85, rings * coming))), 1.) * cover;
}
