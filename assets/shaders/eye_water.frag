// Water in perspective. Its surface lies below the floor, so that the far bank shows its side.
uniform sampler2D ground;
uniform float span, water_glow;
uniform vec3 face_dark;

void main() {
    const float SUNK = .16;
    // The baked alpha is 1 on dry ground, .85 at the water's edge, and 0 from a tile out.
    vec4 still = texture(ground, p / span);
    float wet = min(1., (1. - still.a) / .15);
    // The ray goes on a little before it meets the surface. If that is over land, it has met the bank.
    vec2 ray = (p - eye.xy) / max(eye.z, .3);
    float glancing = dot(ray, ray);
    vec4 below = texture(ground, (p + ray * SUNK * rise / (1. + glancing * .012)) / span);
    vec3 water = animate_water(below.rgb, max(0., 1. - below.a / .85));
    water = mix(water, mist, min(.22, glancing * .006) * (1. - water_glow));
    vec3 bank = face_dark * (.45 + .7 * still.a * still.a) + below.rgb * .16;
    frag = vec4(lit(mix(still.rgb, mix(water, bank, smoothstep(.87, .97, below.a)), wet)), 1.);
}
