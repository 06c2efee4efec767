// A billboard. The modes are those of first_person/billboards.py.
uniform sampler2D atlas, lightmap;
uniform vec4 lit_view;
in vec2 in_corner;
in vec4 in_place;   // offset in the picture, scale
in vec2 in_turn;    // angle, flash
in vec4 in_box, in_source, in_tint;
in vec4 in_anchor;  // where it stands, and its mode
out vec2 uv;
flat out vec4 tint;
flat out vec4 wash;  // a colour that replaces the sprite's, and how far

void main() {
    float mode = in_anchor.w;
    vec3 anchor = vec3(in_anchor.xy, in_anchor.z * rise);
    vec2 local = mix(in_box.xy, in_box.zw, in_corner) * in_place.zw, heading = vec2(cos(in_turn.x), sin(in_turn.x));
    uv = mix(in_source.xy, in_source.zw, in_corner) / vec2(textureSize(atlas, 0));
    tint = in_tint;
    wash = vec4(1., 1., 1., in_turn.y);
    if (mode == 1. || mode == 4.) {
        vec4 here = textureLod(lightmap, light_map_uv(anchor.xy, lit_view), 0.);
        tint.rgb = mix(vec3(1.), tint.rgb * mix(gain(here.rgb), skylight(), min(.6, .2 + anchor.z * .15)), here.a);
        wash = vec4(mist, 1. - here.a);
    }
    if (mode == 4.) {
        local += in_place.xy;
        gl_Position = camera * vec4(anchor + vec3(heading * local.x, -local.y * rise), 1.);
        return;
    }
    if (mode == 2. || mode == 3.) {
        // It points the way that it is seen to move, and is shortened, down to round, as it comes head on.
        vec3 along = vec3(heading, 0.), sight = (anchor - eye) / max(distance(anchor, eye), 1e-3);
        along -= sight * dot(along, sight);
        vec2 seen = vec2(dot(along, right), -dot(along, up)), size = abs((in_box.zw - in_box.xy) * in_place.zw);
        local.x *= max(length(seen), min(1., size.y / max(size.x, 1e-3)));
        heading = direction(seen + vec2(0., 1e-4));
    }
    // What is very near fades out, so that it cannot blind the player. A danger never does.
    float gap = length(vec3(anchor.xy - eye.xy, (1. - rise) * 9.));
    float near = mode == 3. ? 1. : smoothstep(.45, 1.3, gap * (mode == 5. || mode == 2. ? .5 : 1.));
    tint *= near;
    local = in_place.xy + heading * local.x + vec2(-heading.y, heading.x) * local.y;
    gl_Position = project_upright(anchor, local * step(.01, near));
}
