tercet_add_layer(drawing . Qt6::Quick Qt6::Svg)
tercet_add_models(drawing Drawing)
