shader_type canvas_item;
render_mode unshaded;

#include "atlas.gdshaderinc"

// Where the shadow of a point one unit above the ground falls.
uniform vec2 fall = vec2(0.5, 0.3);
uniform float opacity = 0.3;

void vertex() {
	vec3 texel;
	vec2 upright = place(VERTEX, INSTANCE_CUSTOM, texel);
	on_page = texel;
	float casts = abs(INSTANCE_CUSTOM.w) - 1.0;
	VERTEX = (vec2(upright.x, -3.0) - upright.y * fall) * casts;
}

void fragment() {
	// A picture's own glow and ground shadow are faint, and cast nothing.
	COLOR = vec4(0.14, 0.1, 0.3, smoothstep(0.5, 0.95, texture(pages, on_page).a) * opacity);
}
