// This is put at the top of every shader. World units are tiles, and y points down.
// By convention `p` is the pixel's position in the world, and `c` is the colour being built up.
uniform vec4 view;         // left, top, width and height of what the target shows
uniform float time, eclipse;
uniform sampler2D noise;   // r, g: smooth; b: cell edges; a: white

#define HEX(c) (vec3((c >> 16) & 255, (c >> 8) & 255, c & 255) / 255.)

#if PERSPECTIVE
uniform mat4 camera;
uniform vec3 eye, right, up, mist;
uniform float plane;  // the height at which level things lie
uniform float rise;   // from 0 at the start of the glide from above to 1 at the eyes
vec4 project(vec2 p) { return camera * vec4(p, plane, 1.); }
// The light high on a wall, which is partly the colour of the sky.
vec3 skylight() { return mix(mist, vec3(max(mist.r, max(mist.g, mist.b))), .6) * .85 + .25; }
// A point of a picture that faces the viewer. Its depth is that of a point a little nearer, or a wall beside the
// picture would cut into it.
vec4 project_upright(vec3 anchor, vec2 offset) {
    // From above, things are drawn larger than they are. From the side, that would hide the fight.
    vec3 at = anchor + (right * offset.x - up * offset.y) * (1. - .2 * rise);
    return camera * vec4(mix(at, eye, min(.5, .45 / max(distance(anchor, eye), .1))), 1.);
}
#else
// From the world to OpenGL's clip space.
vec4 project(vec2 p) { return vec4(((p - view.xy) / view.zw * 2. - 1.) * vec2(1., -1.), 0., 1.); }
#endif
vec2 light_map_uv(vec2 p, vec4 covered) { return vec2(0., 1.) + (p - covered.xy) / covered.zw * vec2(1., -1.); }
vec2 rotate(vec2 v, float angle) { return v * cos(angle) + vec2(-v.y, v.x) * sin(angle); }
vec4 noise_at(vec2 p) { return textureLod(noise, p, 0.); }
// An antialiased step: 1 where a signed distance is positive, and 0 where it is negative.
float edge(float d) { return smoothstep(-.016, .016, d); }
// 1 below `low` and 0 above `high`. GLSL leaves smoothstep undefined if its edges are swapped to get this.
float falloff(float low, float high, float x) { return 1. - smoothstep(low, high, x); }
// Like normalize, which is undefined for a vector of no length. This returns zero for one.
vec2 direction(vec2 v) { return v / max(length(v), 1e-6); }
// One texel. A fetch outside the texture is undefined, so this takes the nearest one inside.
vec4 fetch(sampler2D image, ivec2 at) { return texelFetch(image, clamp(at, ivec2(0), textureSize(image, 0) - 1), 0); }
// Turns a light map value into a multiplier. The map stores half the light, so that it can brighten as well as
// darken. This doubles it again, along a curve that keeps the brightest lights from clipping.
vec3 gain(vec3 light) { return light * (2.1 - .65 * light * light); }
// How far a tide washes past its tiles here, which gives it bays and tongues. It is never under .3, at which
// the wash just covers the tiles' corners.
float tide_reach(vec2 p) {
    float waves = sin(p.x * 1.7 + 1.9 * sin(p.y * .9)) + sin(p.y * 1.9 + 1.7 * sin(p.x * .8 + 2.));
    return .3 + .56 * smoothstep(-1.3, 1.3, waves);
}
