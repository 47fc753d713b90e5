shader_type canvas_item;
render_mode blend_premul_alpha;

#include "atlas.gdshaderinc"

uniform float opacity = 1.0;
// At 0 the sprites hide nothing, and only add their light.
uniform float cover = 1.0;

varying vec4 tint;
varying float flash;

void vertex() {
	vec3 texel;
	VERTEX = place(VERTEX, INSTANCE_CUSTOM, texel);
	on_page = texel;
	tint = vec4(COLOR.rgb, cover) * COLOR.a * opacity;
	flash = INSTANCE_CUSTOM.z;
}

void fragment() {
	vec4 paint = texture(pages, on_page, -0.5);
	COLOR = vec4(mix(paint.rgb, paint.aaa, flash), paint.a) * tint;
}
