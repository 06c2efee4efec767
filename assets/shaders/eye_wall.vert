// Walls are lit at their corners, from the light map of the floor in front of them.
uniform sampler2D lightmap;
uniform vec4 lit_view;
in vec3 in_position;
in vec2 in_uv, in_lit_at;
in float in_shade;
out vec2 uv;
out vec4 light;  // alpha is how much haze is in the way

void main() {
    vec4 here = textureLod(lightmap, light_map_uv(in_lit_at, lit_view), 0.);
    // A lamp's light is strongest near the floor, and higher up the sky's takes over.
    vec3 shine = mix(gain(here.rgb), skylight(), min(in_position.z * .13, .5));
    light = vec4(shine * in_shade * here.a, 1. - here.a);
    uv = in_uv / 8.;
    gl_Position = camera * vec4(in_position.xy, in_position.z * (.15 + .85 * rise), 1.);
}
