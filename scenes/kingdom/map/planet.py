"""A globe from afar. One turn of the flat map is drawn off screen, and a shader wraps that round a sphere."""

import math

from godot import ColorRect, Node2D, ShaderMaterial, SubViewport, Transform2D, Vector2, Vector2i, exposed
from scenes.kingdom.map.camera import Camera
from scenes.kingdom.map.places import ROW, Places

POLAR_SEA = 5.5 * ROW  # Beyond the land, to the north and to the south.
WIDEST = 4096  # In pixels. Every graphics card takes a texture of this size.


@exposed
class Planet(ColorRect):
    def present(self, camera: Camera, places: Places, flat: Node2D) -> None:
        """Takes `flat` off the screen while the world is bent, and puts it back when it is not."""
        chart: SubViewport = self.get_node("Chart")
        projection = camera.projection
        self.visible = projection is not None
        chart.render_target_update_mode = SubViewport.UPDATE_ALWAYS if projection else SubViewport.UPDATE_DISABLED
        if flat.get_parent() != (holder := chart if projection else self.get_parent()):
            flat.reparent(holder, False)
        if projection is None:
            flat.transform, chart.size = camera.transform, Vector2i(2, 2)
            return
        extent = Vector2(places.girth, places.land.size.y + 2 * POLAR_SEA)
        sharpness = self.get_window().get_final_transform().get_scale().y
        chart.size = Vector2i(extent * min(camera.zoom * sharpness * 1.15, WIDEST / extent.x))
        scale = Vector2(chart.size) / extent
        flat.transform = Transform2D(0, scale, 0, (extent / 2 - Vector2(camera.centre.x, projection.equator)) * scale)
        self.size = camera.screen.size
        assert isinstance(self.material, ShaderMaterial)
        for name, value in {
            "chart": chart.get_texture(),
            "chart_size": extent,
            "middle": camera.room.get_center(),
            "zoom": camera.zoom,
            "radius": projection.radius,
            "tilt": projection.tilt,
            "bend": float(camera.bend),
            "turned": camera.centre.x / places.girth * math.tau,
        }.items():
            self.material.set_shader_parameter(name, value)
